#include<iostream>
using namespace std;
long long q[24][24]={0};
int z[24][24]={0};
int main()
{
	int a1,a2,b1,b2;
	int c=0,d=0;
	cin>>a1>>a2>>b1>>b2;
	z[b1][b2]=6;
	if(b1-2>=0)
	{
		if(b2-1>=0){z[b1-2][b2-1]=6;}
		z[b1-2][b2+1]=6;
		if(b2-2>=0){z[b1-1][b2-2]=6;}
		z[b1-1][b2+2]=6;
	}
	if(b2-1>=0){z[b1+2][b2-1]=6;}
	if(b2-2>=0){z[b1+1][b2-2]=6;}
	z[b1+1][b2+2]=6;
	z[b1+2][b2+1]=6;
	for(c=0;c<=a1;c++)
	{
		q[c][0]=1;
		if(z[c][0]==6)
		{
			break;
		}
	}
	for(d=0;d<=a2;d++)
	{
		q[0][d]=1;
		if(z[0][d]==6)
		{
			break;
		}
	}
	for(c=1;c<=a1;c++)
	{
		for(d=1;d<=a2;d++)
		{
			if(z[c][d]!=6)
			{
				q[c][d]=q[c-1][d]+q[c][d-1];
			}
		}
	}
	cout<<q[a1][a2];
	return 0;
}
