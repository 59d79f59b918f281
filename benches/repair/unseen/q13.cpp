#include<iostream>
#include<iomanip>
#include<string>
using namespace std;
char mp[26][26];
long long  num[26][26];
int zx,zy,mx,my;
string s;
bool in(int a,int b){
	return a>=0 && a<=zx && b>=0 && b<=zx;
}
void show(){
	for(int i=0;i<=zx;i++){
		for(int j=0;j<=zy;j++) cout<<setw(2)<<mp[i][j];
		cout<<endl;
	}
}
int main(){
	cin>>zx>>zy>>mx>>my;
	for(int i=0;i<=25;i++)
		for(int j=0;j<=25;j++) mp[i][j]='.';
	mp[mx][my]='M';
	if(in(mx+2,my+1)) mp[mx+2][my+1]='#';
	if(in(mx+1,my+2)) mp[mx+1][my+2]='#';
	if(in(mx-1,my+2)) mp[mx-1][my+2]='#';
	if(in(mx-2,my+1)) mp[mx-2][my+1]='#';
	if(in(mx-2,my-1)) mp[mx-2][my-1]='#';
	if(in(mx-1,my-2)) mp[mx-1][my-2]='#';
	if(in(mx+1,my-2)) mp[mx+1][my-2]='#';
	if(in(mx+2,my-1)) mp[mx+2][my-1]='#';
	show();
	//边界
	for(int i=0;i<=zx;i++){
		if(mp[i][0]=='#') break;
		num[i][0]=1;
	}
	for(int i=0;i<=zy;i++){
		if(mp[0][i]=='#') break;
		num[0][i]=1;
	}
	//递推
	for(int i=1;i<=zx;i++){
		for(int j=1;j<=zy;j++){
			if(mp[i][j]!='#')
				num[i][j]=num[i-1][j]+num[i][j-1];
		}
	}
	cout<<num[zx][zy];
	return 0;
}
