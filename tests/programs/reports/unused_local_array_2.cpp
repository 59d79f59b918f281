#include<iostream>
using namespace std;
int bx,by,hx,hy;
long long a[22][22];
bool chi(int i,int j){
	int d=(i-hx)*(i-hx)+(j-hy)*(j-hy);
	return d==5;
}
void work(){//方法一
	long long s[22];
	s[0]=1;
	for(int i=0;i<=bx;i++)
		for(int j=1;j<=by;j++)
			s[j]+=s[j-1];
	cout<<s[by];
}
void work2(){//方法二
	a[0][0]=1;
	for(int i=0;i<=bx;i++)
		for(int j=0;j<=by;j++){
			if(chi(i,j)){a[i][j]=0;continue;}
			if(i) a[i][j]+=a[i-1][j];
			if(j) a[i][j]+=a[i][j-1];
		}
	cout<<a[bx][by];
}
int main(){
	cin>>bx>>by>>hx>>hy;
	work2();
	return 0;
}
